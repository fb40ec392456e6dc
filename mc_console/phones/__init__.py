"""The players' phones: their seats, what each is shown and asked, the server, and the MC's page for them."""
