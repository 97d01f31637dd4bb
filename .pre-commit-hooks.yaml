- id: agentsmd
  name: agentsmd
  description: Check AGENTS.md files against the repository.
  entry: agentsmd check
  language: node
  # Renaming any file or script can make a citation stale, so every commit checks them all.
  always_run: true
  pass_filenames: false
