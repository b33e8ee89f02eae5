"""What Query shows in the same way at a table and on the projector."""
