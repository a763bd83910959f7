# The tools come from .venv, so that they are the versions that CI uses.
repos:
  - repo: local
    hooks:
      - id: check
        name: ruff, mypy and import-linter
        entry: make check
        language: system
        pass_filenames: false
      - id: test
        name: tests
        entry: make test
        language: system
        pass_filenames: false
        stages: [pre-push]
default_install_hook_types: [pre-commit, pre-push]
default_stages: [pre-commit]
