// Blitz plays you against a bot at Quoridor, with five minutes each and two
// seconds a move. It saves the game in blitz.txt, where parlor.Load can find it.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/search"
)

func main() {
	start, err := parlor.Start("quoridor")
	check(err)
	s, err := session.New(start, session.Options{
		Seats: []session.Seat{{Name: "You"}, {Name: "Robbie", Player: "medium"}},
		Clock: search.Clock{Left: 5 * time.Minute, Increment: 2 * time.Second},
	})
	check(err)
	for input := bufio.NewScanner(os.Stdin); !s.Result().Over(); {
		fmt.Printf("%s%v left. Your move, such as e2 or d7h: ", s.State().Diagram(), s.Clock(0).Left.Round(time.Second))
		if !input.Scan() {
			_ = s.Resign(0) // refused only if your time ran out first
		} else if err := s.Play(0, input.Text()); err != nil {
			fmt.Println(err)
		}
		check(s.PlayBots(context.Background(), nil))
		check(os.WriteFile("blitz.txt", []byte(s.String()), 0o600))
	}
	winner, _ := s.Result().Winner()
	fmt.Printf("\n%s%s won (%s).\n", s.State().Diagram(), s.Seats()[winner].Name, s.Ending())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
