package render

import (
	"context"
	"errors"
	"net/http"
	"os"
	"testing"
)

func TestSandboxTurnsAPanicIntoAnError(t *testing.T) {
	stderr, transport := os.Stderr, http.DefaultTransport
	_, err := Sandbox(t.Context(), func() (int, error) { panic("out of range") })
	if err == nil || err.Error() != "the renderer crashed: out of range" {
		t.Errorf("got %v", err)
	}
	if os.Stderr != stderr || http.DefaultTransport != transport {
		t.Error("the process's defaults were not restored")
	}
}

func TestSandboxAbandonsACallThatDoesNotEnd(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	release := make(chan struct{})
	defer close(release)
	stderr := os.Stderr
	_, err := Sandbox(ctx, func() (int, error) {
		cancel(ErrTooSlow)
		<-release
		return 1, nil
	})
	if !errors.Is(err, ErrTooSlow) {
		t.Errorf("got %v", err)
	}
	if os.Stderr != stderr {
		t.Error("standard error is still silenced")
	}
}
