//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own.
//
// A terminal's Ctrl-C does not reach that group, and nothing can be done on
// SIGKILL. So a guard joins it, which kills the group when its input closes, as
// that does however this process ends. The guard also keeps the group's number
// from being reused.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return nil, err
	}
	group := command.Process.Pid
	guard := exec.Command("/bin/sh", "-c", "read -r line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if _, err := guard.StdinPipe(); err == nil {
		_ = guard.Start() // a system with no shell goes unguarded
	}
	return func() {
		_ = syscall.Kill(-group, syscall.SIGKILL)
		_ = guard.Wait()
	}, nil
}
