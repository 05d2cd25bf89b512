"""What a board says, in English and in translation. Each language is one .po file here."""
