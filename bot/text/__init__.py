"""All wording: the catalogues in `locales/`, and the means to fill them in."""
