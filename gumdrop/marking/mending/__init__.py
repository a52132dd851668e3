"""Gets a fault out of the way by changing a copy of the code, to judge what it hid."""
