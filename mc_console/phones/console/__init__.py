"""The players' phones on the MC's screen: the Phones page, and their requests in Waiting."""
