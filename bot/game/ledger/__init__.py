"""What people own and have won."""
