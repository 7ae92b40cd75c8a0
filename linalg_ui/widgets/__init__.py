"""Controls that know no topic."""
