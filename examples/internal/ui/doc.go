// Package ui is the part of a user interface that the terminal and the browser
// share: it turns keys and clicks into moves, and says what to draw. It uses no
// files, flags, timers or goroutines, and so suits WebAssembly.
//
// # The parts
//
//   - A [Menu] chooses a [Setup]: a game, a variant, a deal, and who sits where.
//   - A [Host] has the [session.Session], and so every secret. It gives each seat
//     its [Snapshot], and each bot its [Job].
//   - A [Screen] shows one Snapshot, and turns keys and clicks into a [Request].
//     It never sees the session. Its [Scene] holds all that a drawing needs.
//   - A [Local] is a Host and a Screen on one machine, with a curtain between
//     people who must not see each other's hands.
//
// Setup, Snapshot, Request, Scene, MenuScene, Job and Answer all travel as JSON,
// in which a cell is its name: "a1" is at the bottom left. None of the parts is
// safe for several goroutines at once.
//
// Any game can be played from its picture and a list of moves: see [ListScene].
// A game with a screen of its own has a file here, and a line in screens.go. No
// other file knows one game from another.
//
// # A local game
//
// Give each event to [Local.Key], [Local.Point] or [Local.Click], do what the
// Request asks (save, load or leave), and draw [Local.Scene]. Then ask
// [Local.Job] for slow work: a bot's move, a hint or a review. If it differs from
// the Job in hand, drop that one, call [Job.Answers] in a goroutine or a worker,
// and give each Answer to [Local.Finish], which ignores a stale one. Hold back a
// bot's move for a moment, so that people can follow it. While [Scene.Ticking],
// call [Local.Tick] and draw again a few times a second.
//
// # An online room
//
// The server keeps a Host, runs its Jobs, stores the session's save, and after each
// change sends every client the Snapshot of its seat, or of board.Nobody for a
// watcher. The client gives that to [Screen.Show], and runs the Screen's own Jobs.
// It sends a Request to play to the session's PlayAt, and one to play again to
// [Host.Again]. If the server refuses, [Screen.Say] tells why. To look back, it
// fetches the position that [Screen.Wanted] names.
//
// # Keys and targets
//
// A key is up, down, left, right, enter, space, esc, tab, backspace, home or end,
// or the character that it types, in lower case. [Scene.Keys] lists those that
// apply now. A target is something to point at or click:
//
//	cell:e2      a cell of any board, or the pile on it
//	wall:e3h     a wall's place in Quoridor
//	spare:h      a wall in hand, lying across (h) or upright (v)
//	hand:0       a tile of the Quinto hand, from 0
//	choice:0     one of the choices in Turtle Burglars, from 0
//	move:0       one of the moves that a ListScene matches, from 0
//	log:12       a line of the move list, from 0
//	try:e2       a move that the Analysis lists
//	key:u        a button that stands for a key
//	option:2:1   in a Menu, option 1 of row 2
//
// Pointing at "" means that the pointer is on none. Unknown keys and targets are
// ignored. A drag is a Click on lift:TARGET, a Point at each target on its way, and
// a Click on drop:TARGET, or on "drop:" if it ends on none. [Screen.Use] tells
// whether the person has keys, a mouse or a finger.
package ui
