"""What every puzzle is made of: boards, their text, scenes, attempts and messages."""
