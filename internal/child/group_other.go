//go:build !unix && !windows

package child

import "os/exec"

// startGroup starts a command on a system that has no process groups.
func startGroup(command *exec.Cmd) (kill func(), err error) { return func() {}, command.Start() }
