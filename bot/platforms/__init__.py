"""Discord, Telegram and the playground. They translate, and hold no rules and no wording."""
