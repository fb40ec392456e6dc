from mc_console.phones.seats.seating import seats_of


def test_devices_of_one_kind_at_one_address_are_told_apart(table):
    seats = seats_of(table)
    for key in ("a", "b", "c", "b"):
        seats.join(key, "new", "Linux at .1")
    devices = [request.seat.device for request in seats.waiting]
    assert devices == ["Linux at .1", "#2 Linux at .1", "#3 Linux at .1"]
