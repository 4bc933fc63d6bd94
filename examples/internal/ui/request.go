package ui

// Verb is what a [Request] asks for.
type Verb string

// What a screen asks of its game's host, be that here or in a room.
const (
	DoPlay    Verb = "play"
	DoAgain   Verb = "again"
	DoResign  Verb = "resign"
	DoDraw    Verb = "draw" // offers one, or accepts it
	DoDecline Verb = "decline"
)

// What only a [Local] is asked for, and does itself.
const (
	doUndo    Verb = "undo"
	doRedo    Verb = "redo"
	doReplay  Verb = "replay"
	doAnalyse Verb = "analyse" // or stop analysing
	doReview  Verb = "review"
)

// What is asked of the program around a screen or a [Menu].
const (
	DoSave  Verb = "save"
	DoLoad  Verb = "load"
	DoLeave Verb = "leave" // for the menu, or from it
	DoStart Verb = "start"
)

// Request is what a key or a click asks of the caller. Most ask nothing, which
// is the zero Request.
type Request struct {
	Do      Verb   `json:"do,omitempty"`
	Move    string `json:"move,omitempty"`    // to play
	Version int    `json:"version,omitempty"` // of the Snapshot that the move was chosen in
}
