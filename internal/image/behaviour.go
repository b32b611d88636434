package image

// Launch is how a container starts an image.
type Launch struct {
	// Argv is the entrypoint and command as the runtime combines them.
	Argv []string
	// Main is the command that ends up running: Argv, or the last command of the script in it. Nil if unknown.
	Main []string
	// Getenv returns a variable of the container.
	Getenv func(name string) (string, Presence)
	// EnvNames lists the variables that the manifests set.
	EnvNames []string
	// ReadFiles returns the mounted files at or under a path, by their full paths.
	// It is Opaque when a volume there has content that the manifests do not show.
	ReadFiles func(path string) (map[string]string, Presence)
	// RunAsUser is nil when the image's own user applies.
	RunAsUser *int64
}

// Presence says how much is known of a variable or a file.
type Presence int

const (
	// Absent is certainly not there.
	Absent Presence = iota
	// Known is there, and its content is known.
	Known
	// Opaque is there, with content that cannot be read.
	Opaque
	// Possible may come from something that is not in the files.
	Possible
)

// Behaviour is what a profiled image does when it is launched in one way.
type Behaviour struct {
	// RunsServer is set when the image's own server is what runs.
	RunsServer bool `json:"runsServer"`
	// RunsSetup is set when the entrypoint's set-up runs before it.
	RunsSetup bool `json:"runsSetup"`
	// UID is the user that the server ends up running as; nil if unknown.
	UID *int64 `json:"uid"`
	// FixesOwnership is set when it starts as root and hands its data directory to that user.
	FixesOwnership bool `json:"fixesOwnership"`
	// Listens holds the ports that it opens.
	Listens []Listener `json:"listens"`
	// ListensKnown is set when it opens no others: nothing unreadable may have moved or added one.
	ListensKnown bool `json:"listensKnown"`
	// DataDir is where it keeps its data; empty if it has none, or if that is unknown.
	DataDir string `json:"dataDir"`
	// LocksData is set when a second server cannot use the same data directory.
	LocksData bool `json:"locksData"`
}

// Listener is a port that a server opens.
type Listener struct {
	Port int32 `json:"port"`
	// Protocol is TCP or UDP.
	Protocol string `json:"protocol"`
	// Speaks is "http", "https", or the name of another protocol; empty if unknown.
	Speaks string `json:"speaks"`
	// Loopback is set when only the pod itself can connect.
	Loopback bool `json:"loopback"`
	// Optional ports are open only in some set-ups.
	Optional bool `json:"optional"`
}
