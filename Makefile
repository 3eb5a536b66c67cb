PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test install lint format openapi bench soak constraints

# Start the service with a demo tournament. Pass options as ARGS="--port 9000".
run: install
	$(BIN)/warledger serve --demo $(ARGS)

test: install
	$(BIN)/pytest -n auto $(ARGS)

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Warledger needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev]'
	touch $@

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

openapi: install
	$(BIN)/warledger openapi > openapi.yaml

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

# Kill the server a hundred times under load, and check that nothing acknowledged is lost.
soak: install
	$(BIN)/python -m benchmarks.soak $(ARGS)

# Pin the newest versions that fit pyproject.toml. No one version of numpy has wheels for every Python that we run on.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet --editable '.[dev]'
	build/pins/bin/python -m pip freeze --exclude-editable --exclude numpy > constraints.txt
