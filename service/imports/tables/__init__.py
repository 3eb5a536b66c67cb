"""Rows and headings, from delimited text or a workbook."""
