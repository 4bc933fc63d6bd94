package rooms

import (
	"time"

	"github.com/go-parlor/parlor/board"
)

// runClock starts or stops the clock of the seat to move, and sets the flag. The room must be locked.
func (r *room) runClock() {
	if r.flag != nil {
		r.flag.Stop()
	}
	if !r.onTheClock() {
		r.host.Pause()
		return
	}
	r.host.Resume()
	if deadline, running := r.host.Deadline(); running {
		r.flag = time.AfterFunc(time.Until(deadline), r.checkFlag)
	}
}

// onTheClock reports whether the seat to move is to be charged for its time.
//
// A bot never is. Its time goes on queueing, and how long it thinks would tell of its hand.
func (r *room) onTheClock() bool {
	mover := r.host.Turn()
	if mover < 0 || r.host.Options().Clock.Left == 0 || r.ctx.Err() != nil {
		return false
	}
	return !r.isBot(mover) && !r.interrupted && len(r.openSeats()) == 0 && r.hasMoved(mover)
}

// hasMoved reports whether a seat has had its first move, which is free: its
// holder may still be sending the link to a friend.
func (r *room) hasMoved(seat board.Seat) bool {
	for step := r.host.Current(); step != nil; step = step.Previous() {
		if step.Seat() == seat {
			return true
		}
	}
	return false
}

func (r *room) checkFlag() {
	if r.ctx.Err() == nil {
		r.lock()
		r.mu.Unlock()
	}
}

// stopClock stores the time that has gone on the move in hand, in a room that has ended.
func (r *room) stopClock() {
	r.lock()
	defer r.mu.Unlock()
	if _, running := r.host.Deadline(); running {
		_ = r.commit(commit{storedRoom: r.stored}) // if it fails it is logged, and the mover gains that time
	}
}
