// Package remote connects Parlor to other people's programs, at either end.
//
// A [Program] is an outside engine as a player, which package arena starts
// afresh for each game. A [Server] offers any player to an outside program.
//
// Both speak [UGI] for any game for two without secrets or chance. A game has
// the other protocols if its [game.Spec] lists them.
//
// The manual is docs/outside-engines.md.
package remote
