"""What each screen shows, as plain data: text, formatted figures and marked cells. No I/O."""
