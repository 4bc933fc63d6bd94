package child_test

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/child"
	"github.com/go-parlor/parlor/internal/gametest"
)

// TestMain lets the test binary stand in for a program that reads nothing.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "deaf":
		time.Sleep(time.Hour)
	case "endless":
		_, _ = os.Stdout.Write(make([]byte, 5<<20))
	default:
		m.Run()
	}
}

func TestAProgramCannotHoldUsUp(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	deaf := gametest.Must(child.Start([]string{os.Args[0], "deaf"}))
	gametest.ErrorIs(t, deaf.Send(ctx, strings.Repeat("x", 1<<20)), context.DeadlineExceeded)

	_, err := gametest.Must(child.Start([]string{os.Args[0], "endless"})).Receive(t.Context())
	if err == nil || !strings.Contains(err.Error(), "4 MiB") {
		t.Errorf("an endless line gives %v", err)
	}
}

func TestSplit(t *testing.T) {
	gametest.Equal(t, "the words", gametest.Must(child.Split(` "C:\My Games\q.exe"  --name='a "b"' '' `)), []string{`C:\My Games\q.exe`, `--name=a "b"`, ""})
	for _, bad := range []string{" ", `node "port.js`} {
		if args, err := child.Split(bad); err == nil {
			t.Errorf("%q gives %q", bad, args)
		}
	}
}
