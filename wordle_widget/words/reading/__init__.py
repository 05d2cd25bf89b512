"""Files, tables and books: text in, words out."""
