//go:build unix

package search_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/search"
)

// BenchmarkSolveConnect4 solves Pascal Pons' test sets, from the folder named
// by PARLOR_CONNECT4, and fails on a wrong result.
func BenchmarkSolveConnect4(b *testing.B) {
	folder := os.Getenv("PARLOR_CONNECT4")
	if folder == "" {
		b.Skip("PARLOR_CONNECT4 does not name the folder of the test sets")
	}
	for _, set := range []struct{ name, file string }{
		{"End-Easy", "Test_L3_R1"},
		{"Middle-Easy", "Test_L2_R1"},
		{"Middle-Medium", "Test_L2_R2"},
		{"Begin-Easy", "Test_L1_R1"},
	} {
		b.Run(set.name, func(b *testing.B) {
			data, err := os.ReadFile(filepath.Join(folder, set.file))
			gametest.NoError(b, err)
			positions, nodes, start := 0, 0, connect4CPUTime(b)
			for b.Loop() {
				for line := range strings.Lines(string(data)) {
					nodes += connect4SolveLine(b, line)
					positions++
				}
			}
			b.ReportMetric((connect4CPUTime(b)-start).Seconds()*1000/float64(positions), "cpu-ms/position")
			b.ReportMetric(float64(nodes)/float64(positions), "nodes/position")
			b.ReportMetric(float64(positions/b.N), "positions")
		})
	}
}

// connect4SolveLine checks a line of columns played and the mover's score, and
// returns the nodes that it took.
func connect4SolveLine(b *testing.B, line string) int {
	var (
		columns string
		score   int
	)
	_, err := fmt.Sscan(line, &columns, &score)
	gametest.NoError(b, err)
	s, err := connect4After(columns)
	gametest.NoError(b, err)
	solution, nodes, err := search.SolveCounting(s)
	gametest.NoError(b, err)
	gametest.Equal(b, "the payoff after "+columns, int(solution.Result.Payoff(s.Turn())), cmp.Compare(score, 0))
	return nodes
}

// connect4CPUTime is the time that the process has run for, which other work
// on the machine changes less than the clock's.
func connect4CPUTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	gametest.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
