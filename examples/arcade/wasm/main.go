//go:build js && wasm

// Wasm is Parlor for the arcade's page, which runs one copy itself and another
// in a worker. It offers one function, parlor(command, argument), whose result is JSON.
// The command "work" takes a third argument, a function that gets each answer.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/examples/arcade/internal/page"
)

func main() {
	p := page.New(parlor.Games())
	js.Global().Set("parlor", js.FuncOf(func(_ js.Value, args []js.Value) any {
		command, argument := args[0].String(), args[1].String()
		if command == "work" {
			for answer := range p.Work(argument) {
				args[2].Invoke(encode(answer))
			}
			return "{}"
		}
		return encode(p.Do(command, argument))
	}))
	select {}
}

func encode(reply any) string {
	data, err := json.Marshal(reply)
	if err != nil {
		return encode(page.Reply{Error: err.Error()})
	}
	return string(data)
}
