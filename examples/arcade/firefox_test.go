package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/internal/gametest"
)

// firefox is a tab of Firefox, driven over WebDriver BiDi.
type firefox struct {
	t       *testing.T
	conn    *websocket.Conn
	context string
}

func openFirefox(t *testing.T) *firefox {
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		path, err = exec.LookPath("firefox")
	}
	if err != nil {
		t.Skip("skipping a browser test: no Firefox on the PATH")
	}
	// The profile outlives the test, since Firefox's other processes may still be writing to it.
	profile := gametest.Must(os.MkdirTemp(scratch, "firefox"))
	program := exec.Command(path, "--headless", "--no-remote", "--remote-debugging-port", "0", "--profile", profile)
	output := gametest.Must(program.StderrPipe())
	gametest.NoError(t, program.Start())
	t.Cleanup(func() { _, _ = program.Process.Kill(), program.Wait() })

	address, listening := "", false
	for lines := bufio.NewScanner(output); !listening && lines.Scan(); {
		address, listening = strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on ")
	}
	f := &firefox{t: t}
	f.conn, _, err = websocket.Dial(t.Context(), address+"/session", nil) //nolint:bodyclose // the connection owns it
	gametest.NoError(t, err)
	t.Cleanup(func() { _ = f.conn.CloseNow() })
	f.call("session.new", `{"capabilities": {}}`)
	f.context = f.call("browsingContext.create", `{"type": "tab"}`).Context
	return f
}

// bidiResult has the fields that these tests read, of any command's result.
type bidiResult struct {
	Context          string
	Result           struct{ Value string }
	ExceptionDetails *struct{ Text string }
}

// call sends a command, whose parameters are JSON.
func (f *firefox) call(method, parameters string) bidiResult {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	command := fmt.Sprintf(`{"id": 1, "method": %q, "params": %s}`, method, parameters)
	gametest.NoError(f.t, wsjson.Write(ctx, f.conn, json.RawMessage(command)))
	var reply struct {
		Message string
		Result  bidiResult
	}
	if err := wsjson.Read(ctx, f.conn, &reply); err != nil || reply.Message != "" || reply.Result.ExceptionDetails != nil {
		f.t.Fatalf("%s: %v %s %v", command, err, reply.Message, reply.Result.ExceptionDetails)
	}
	return reply.Result
}

// await waits for an expression, in which $ finds an element, to be true, and returns its value.
func (f *firefox) await(format string, args ...any) string {
	f.t.Helper()
	script := fmt.Sprintf(`(async () => {
		const $ = (s) => document.querySelector(s);
		for (let value; ; await new Promise((go) => setTimeout(go, 10))) if (value = %s) return String(value);
	})()`, fmt.Sprintf(format, args...))
	parameters := fmt.Sprintf(`{"target": {"context": %q}, "awaitPromise": true, "expression": %q}`, f.context, script)
	return f.call("script.evaluate", parameters).Result.Value
}

func (f *firefox) visit(url string) {
	f.t.Helper()
	f.call("browsingContext.navigate", fmt.Sprintf(`{"context": %q, "url": %q, "wait": "complete"}`, f.context, url))
}

func (f *firefox) perform(source string, actions []string) {
	f.t.Helper()
	const parameters = `{"context": %q, "actions": [{%s, "actions": [%s]}]}`
	f.call("input.performActions", fmt.Sprintf(parameters, f.context, source, strings.Join(actions, ",")))
}

// stroke puts a mouse or a finger down on the first of some elements, and lifts it on the last.
func (f *firefox) stroke(pointer string, selectors ...string) {
	f.t.Helper()
	var actions []string
	for i, selector := range selectors {
		actions = append(actions, f.await(`((box) => box && JSON.stringify({
			type: "pointerMove", x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2),
		}))($(%q)?.getBoundingClientRect())`, selector))
		if i == 0 {
			actions = append(actions, `{"type": "pointerDown", "button": 0}`)
		}
	}
	source := fmt.Sprintf(`"type": "pointer", "id": %q, "parameters": {"pointerType": %[1]q}`, pointer)
	f.perform(source, append(actions, `{"type": "pointerUp", "button": 0}`))
}

// WebDriver's names for some keys.
const firefoxEnter, firefoxUp = "\ue007", "\ue013"

func (f *firefox) press(keys string) {
	f.t.Helper()
	var actions []string
	for _, key := range keys {
		actions = append(actions, fmt.Sprintf(`{"type": "keyDown", "value": %q}, {"type": "keyUp", "value": %[1]q}`, string(key)))
	}
	f.perform(`"type": "key", "id": "keys"`, actions)
}

func (f *firefox) says(selector, words string) {
	f.t.Helper()
	f.await("$(%q)?.textContent.includes(%q)", selector, words)
}

func TestFirefox(t *testing.T) {
	t.Parallel()
	site := staticHost(t).URL
	f := openFirefox(t)
	f.visit(site)
	f.stroke("mouse", ".actions .primary")
	f.await(`$(".my-turn")`)
	f.press(firefoxUp + firefoxEnter)
	f.says(".log", "e2")
	f.await(`$(".my-turn")`) // a bot has answered, from its worker
	f.stroke("mouse", target("spare:v"), target("cell:b3"), target("wall:a1v"))
	f.says(".log", "wall a1v")

	f.visit(site + linkTo(twoAtQuinto))
	f.stroke("touch", ".curtain button")
	f.stroke("touch", target("hand:0"), target("cell:g5"), target("cell:g7"))
	f.stroke("touch", target("hand:3"))
	f.stroke("touch", target("cell:h7"))
	f.stroke("touch", target("key:enter"))
	f.says(".log", "g7 1 4")

	// Firefox times the presses itself, so what must follow from two depends on how far apart they came.
	f.visit(site + linkTo(patienceOf("7H 7S", accordion.Config{Open: true})))
	f.await(`$(".accordion")`)
	f.press("h")
	f.says(".notice", "Hint")
	f.await(`(window.times = [], addEventListener("keyup", (e) => times.push(e.timeStamp)), true)`)
	f.press(firefoxEnter + firefoxEnter)
	outcome := f.await(`times.length == 2 && (times[1] - times[0] > 400 ? "too slow to tell" : $(".status").textContent)`)
	t.Log("after a double Enter:", outcome)
	matches(t, outcome, "^Won!|^too slow")
}
