// Package shell works out what a command line or script runs. It parses, and never executes.
package shell

// Command is a process as a container, hook or probe starts it.
type Command struct {
	Argv []string
	// Getenv returns a variable whose value is known.
	Getenv func(name string) (string, bool)
	// ReadFile returns a mounted file whose content is known, by its absolute path.
	ReadFile func(path string) (string, bool)
	// Mounted reports whether a volume supplies this absolute path or anything under it.
	Mounted    func(path string) bool
	WorkingDir string
	// Interactive is set when standard input stays open.
	Interactive bool
}

// Run is what a Command does. The JSON names are those that rules see.
type Run struct {
	// Calls lists every program that may run, in order, through wrappers, shells and mounted scripts.
	Calls []Call `json:"calls"`
	// Main is the argv of the command that holds the process open, or else runs last. Nil if unknown.
	Main []string `json:"-"`
}

// Call is one use of a program.
type Call struct {
	// Program is the base name of what runs.
	Program string `json:"program"`
	// Args follow the program. A part whose value is unknown keeps its source text, such as $NAME.
	Args   []string `json:"args"`
	Source Source   `json:"source"`
}

// Source is where a piece of a command is written.
type Source struct {
	// File is the path of the mounted script; if empty, the text is Argv[Arg].
	File string `json:"file"`
	Arg  int    `json:"arg"`
	// Line counts from 1 within that text.
	Line int `json:"line"`
}
