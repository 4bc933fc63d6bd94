package session_test

import (
	"fmt"
	"log"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/quoridor"
)

func Example() {
	start, err := parlor.Start("linksix:small")
	if err != nil {
		log.Fatal(err)
	}
	s, err := session.New(start, session.Options{Seats: []session.Seat{{Name: "Ann"}, {Name: "Bob"}}, Seed: new(uint64(1))})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Play(0, "c3"), s.Play(0, "c4"))
	fmt.Println(s.Play(1, "a1"), s.Undo(), s.Play(1, "b2"), s.Resign(0))
	fmt.Print(s)
	// Output:
	// <nil> it is not your turn
	// <nil> true <nil> <nil>
	// [Parlor "1"]
	// [Seat0 "Ann"]
	// [Seat1 "Bob"]
	// [Result "0-1"]
	// [Termination "resignation"]
	// [ParlorSession "version=6 seed=1"]
	// linksix/1 size=5x5 points=1,3,10,20 marks=-/-
	//
	// 1. c3 b2 (1... a1) {[%resignation 0]} 0-1
}

func ExampleLoad() {
	s, err := session.Load(quoridor.Game(), "1. e2 e8?! {Too bold.} (1... e2h) 2. resigns", "")
	if err != nil {
		log.Fatal(err)
	}
	reply := s.At(2)
	fmt.Println(reply.Move(), reply.Mark(), reply.Comment(), reply.Previous().Next()[1].Move())
	fmt.Println(s.Result(), s.Ending())
	// Output:
	// e8 ?! Too bold. e2h
	// win=1 resignation
}
