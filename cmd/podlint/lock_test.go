package main

import (
	"io"
	"log"
	"net/http/httptest"
	"os"
	"strings"
	"sync"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/rogpeppe/go-internal/testscript"
)

// registries holds each script's running registry.
var registries sync.Map

// registryCommand drives a real registry on loopback:
//
//	registry start FILE...     start it, and write its address over $REGISTRY in the files
//	registry push NAME CMD...  push an image with this command
//	registry stop
func registryCommand(ts *testscript.TestScript, _ bool, args []string) {
	switch args[0] {
	case "start":
		server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
		ts.Defer(server.Close)
		registries.Store(ts, server)
		host := server.Listener.Addr().String()
		ts.Setenv("REGISTRY", host)
		for _, file := range args[1:] {
			ts.Check(os.WriteFile(ts.MkAbs(file), []byte(strings.ReplaceAll(ts.ReadFile(file), "$REGISTRY", host)), 0o644))
		}
	case "push":
		tag, err := name.NewTag(ts.Getenv("REGISTRY") + "/" + args[1])
		ts.Check(err)
		image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: "amd64", Config: v1.Config{Cmd: args[2:]}})
		ts.Check(err)
		ts.Check(remote.Write(tag, image))
	case "stop":
		server, _ := registries.LoadAndDelete(ts)
		server.(*httptest.Server).Close()
	default:
		ts.Fatalf("usage: registry start|push|stop")
	}
}
