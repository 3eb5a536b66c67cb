"""Opening workbooks and PDFs, in a process whose time, memory and output are capped."""
