// Package session is a game being played: its seats, dice, clocks, variations
// and save. It serves any [game.Game].
//
// [New] starts a [Session], and [Load] reads one that [Session.String] saved, or
// any record. People move by [Session.Play]. Bots move by [Session.PlayBots], or
// think elsewhere on a [Job]. The session makes the chance moves.
//
// A session knows every secret. What may be shown to a seat comes from
// [Session.Update], [Session.Export] and the View of its State.
//
// A session starts no goroutine and no timer, and serves one goroutine at a time.
// That goes for the methods that only read, too: any may find that time has run out.
package session
