package child

import (
	"fmt"
	"os/exec"
	"syscall"
)

var (
	kernel32     = syscall.NewLazyDLL("kernel32.dll")
	createJob    = kernel32.NewProc("CreateJobObjectW")
	assignToJob  = kernel32.NewProc("AssignProcessToJobObject")
	terminateJob = kernel32.NewProc("TerminateJobObject")
)

// startGroup starts a command in a job object, which its children inherit.
func startGroup(command *exec.Cmd) (kill func(), err error) {
	job, _, err := createJob.Call(0, 0)
	if job == 0 {
		return nil, fmt.Errorf("creating a job object: %w", err)
	}
	kill = func() {
		_, _, _ = terminateJob.Call(job, 1)
		_ = syscall.CloseHandle(syscall.Handle(job))
	}
	if err := command.Start(); err != nil {
		kill()
		return nil, err
	}
	// This fails if the program has already ended, which its pipes will tell.
	_ = command.Process.WithHandle(func(process uintptr) { _, _, _ = assignToJob.Call(job, process) })
	return kill, nil
}
