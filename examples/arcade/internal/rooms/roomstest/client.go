// Package roomstest is a client of the online rooms, for their tests and benchmarks.
package roomstest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/arcade/internal/rooms"
	"github.com/go-parlor/parlor/examples/internal/ui"
	"github.com/go-parlor/parlor/game/session"
)

// Client talks to one server.
type Client struct {
	URL  string
	HTTP *http.Client
}

// Refusal is a reply with any status but 200.
type Refusal struct {
	Status  int    `json:"-"`
	Message string `json:"error"`
}

func (r Refusal) Error() string { return fmt.Sprint(r.Status, " ", r.Message) }

// Send makes a request to a path under /api/rooms, and reads the reply into out: as it is for a string, or as JSON.
func (c Client) Send(method, path, token string, body []byte, out any) error {
	request, err := http.NewRequest(method, c.URL+"/api/rooms"+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return err
	}
	data, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return err
	}
	if response.StatusCode == http.StatusOK {
		if raw, ok := out.(*string); ok {
			*raw = string(data)
			return nil
		}
		return json.Unmarshal(data, out)
	}
	refusal := Refusal{Status: response.StatusCode}
	_ = json.Unmarshal(data, &refusal) // the status is enough
	return refusal
}

func post[Out any](c Client, path, token string, in any) (out Out, err error) {
	body, err := json.Marshal(in)
	if err == nil {
		err = c.Send(http.MethodPost, path, token, body, &out)
	}
	return out, err
}

// Create opens a room.
func (c Client) Create(plan rooms.Plan) (rooms.Ticket, error) {
	return post[rooms.Ticket](c, "", "", plan)
}

// Sit takes a seat.
func (c Client) Sit(room string, claim rooms.Claim) (rooms.Ticket, error) {
	return post[rooms.Ticket](c, "/"+room+"/seats", "", claim)
}

// Fill opens a room for so many people, and seats them all.
func (c Client) Fill(variant string, people int) ([]rooms.Ticket, error) {
	return c.FillPlan(rooms.Plan{Variant: variant}, people)
}

// FillPlan is Fill for a room with a clock or settings.
func (c Client) FillPlan(plan rooms.Plan, people int) ([]rooms.Ticket, error) {
	plan.Seats = make([]ui.Player, people)
	host, err := c.Create(plan)
	tickets := []rooms.Ticket{host}
	for seat := 1; seat < people && err == nil; seat++ {
		var guest rooms.Ticket
		guest, err = c.Sit(host.Room, rooms.Claim{Seat: board.Seat(seat)})
		tickets = append(tickets, guest)
	}
	return tickets, err
}

// Act does something in a seat.
func (c Client) Act(t rooms.Ticket, request rooms.Action) (rooms.Ack, error) {
	return post[rooms.Ack](c, "/"+t.Room+"/moves", t.Token, request)
}

// View returns what a ticket's holder sees. One with no token is a watcher's.
func (c Client) View(t rooms.Ticket) (view rooms.View, err error) {
	err = c.Send(http.MethodGet, "/"+t.Room, t.Token, nil, &view)
	return view, err
}

// Get returns the text of a path under a ticket's room, such as /record.
func (c Client) Get(t rooms.Ticket, path string) (reply string, err error) {
	err = c.Send(http.MethodGet, "/"+t.Room+path, t.Token, nil, &reply)
	return reply, err
}

// Live opens a live connection, and greets the server.
func (c Client) Live(ctx context.Context, t rooms.Ticket) (*websocket.Conn, error) {
	conn, _, err := websocket.Dial(ctx, c.URL+"/api/rooms/"+t.Room+"/live", &websocket.DialOptions{HTTPClient: c.HTTP})
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return conn, wsjson.Write(ctx, conn, rooms.Greeting{Token: t.Token})
}

// Choose returns what the viewer of a snapshot might ask for next, if anything.
func Choose(shot ui.Snapshot) (request rooms.Action, ok bool) {
	request = rooms.Action{Do: rooms.DoPlay, Version: shot.Version, Move: session.Roll}
	switch s := shot.Position; {
	case shot.Result.Over():
		return rooms.Action{Do: rooms.DoAgain, Version: shot.Version}, true
	case shot.Viewer != shot.Turn:
		return request, false
	case shot.Listing != nil:
		request.Move = shot.Listing.Moves[rand.IntN(len(shot.Listing.Moves))]
	case s.Turn() != board.Chance:
		request.Move = board.Sample(s, nil).String()
	}
	return request, true
}
