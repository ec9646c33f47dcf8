"""What Monster Party needs beyond a table: galleries and albums."""
