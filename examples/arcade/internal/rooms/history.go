package rooms

import (
	"net/http"
	"slices"
)

// nextGame keeps a finished game, and starts another.
func (r *room) nextGame(next *commit) error {
	summary, save := r.summary(), r.host.String()
	if err := r.host.Again(); err != nil {
		return err
	}
	next.Moves, next.Began, next.Rematch = 0, r.host.Version(), nil
	next.Earlier, next.finished = append(next.Earlier, summary), save
	for len(next.Earlier) > r.server.Limits.Games {
		next.dropped = append(next.dropped, next.Earlier[0].Number)
		next.Earlier = next.Earlier[1:]
	}
	return nil
}

// summary tells how the game in hand ended.
func (r *room) summary() Summary {
	result := r.host.Result()
	return Summary{
		Number:  r.stored.number(),
		Winners: r.seatsWhere(result.Won),
		Result:  result,
		Ending:  r.host.Ending(),
		Scores:  r.host.State().Scores(),
	}
}

// finishedGames lists those whose records can be had.
func (r *room) finishedGames() []Summary {
	if !r.host.Result().Over() {
		return r.stored.Earlier
	}
	return append(slices.Clip(r.stored.Earlier), r.summary())
}

// record returns the save of the game in hand.
func (r *room) record() (string, error) {
	r.lock()
	defer r.mu.Unlock()
	return r.saveIfOver()
}

func (r *room) saveIfOver() (string, error) {
	if !r.host.Result().Over() {
		return "", refuse(http.StatusConflict, "the game is not over, and its record holds every secret")
	}
	return r.host.String(), nil
}

// recordOf returns the save of any of the room's games.
func (r *room) recordOf(number int) (string, error) {
	r.lock()
	defer r.mu.Unlock()
	if number == r.stored.number() {
		return r.saveIfOver()
	}
	if !slices.ContainsFunc(r.stored.Earlier, func(s Summary) bool { return s.Number == number }) {
		return "", refuse(http.StatusNotFound, "this room has no game %d", number)
	}
	save, err := r.server.store.game(r.id, number)
	if err != nil {
		r.server.Log.Printf("game %d of room %s cannot be read: %v", number, r.id, err)
		return "", refuse(http.StatusInternalServerError, "the server cannot read that game")
	}
	return save, nil
}
