rules:
  idiomatic:
    # podlint queries each rule's `findings` itself, and builds no bundle.
    no-defined-entrypoint:
      level: ignore
