package position

// Purpose is what a move plainly achieves.
type Purpose uint8

// The purposes, from the plainest.
const (
	Advances  Purpose = iota // a step nearer the goal
	Delays                   // a wall that lengthens a rival's way
	QuietWall                // any other wall
	IdleStep                 // any other step, or a pass
)

// PurposeOf returns the purpose of the move from one node to the next.
func PurposeOf(before, after *Node) Purpose {
	if mover := before.Seat(0); after.Racers[mover].Steps < before.Racers[mover].Steps {
		return Advances
	}
	for turns := uint8(1); turns < before.Players; turns++ {
		if rival := before.Seat(turns); after.Racers[rival].Steps > before.Racers[rival].Steps {
			return Delays
		}
	}
	if after.Left != before.Left {
		return QuietWall
	}
	return IdleStep
}
