"""The visitor's own table: upload, columns, rows and downloads."""
