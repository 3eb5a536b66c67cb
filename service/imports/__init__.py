"""Reading what people bring: army lists, sign-up sheets and the unit catalogue."""
