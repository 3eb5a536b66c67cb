"""What every sheet is drawn with: a pen, boxes, bands, tables and pages. Nothing here knows any one sheet."""
