PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test install lint format openapi errors clients bench soak constraints

# Start the service with the demo tournaments. Pass options as ARGS="--port 9000".
run: install
	$(BIN)/warledger serve --demo $(ARGS)

# The tests start Python many times, so it keeps its bytecode even where the environment says not to.
test: install $(if $(wildcard build/clients/installed),clients)
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist worksteal $(ARGS)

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

errors: install
	$(BIN)/python -m tools.error_list

# The two clients that tests/clients plays with. Needs Node.js and npm. From then on, `make test` keeps them fresh.
clients: build/clients/generated/openapi.yaml

# With no option but where to write. The copy of the document comes last, and tells the tests what they were made from.
build/clients/generated/openapi.yaml: openapi.yaml build/clients/installed
	rm -rf $(@D) && mkdir $(@D)
	cd $(@D) && PATH="$$PWD/../bin:$$PATH" openapi-python-client generate --path ../../../openapi.yaml --meta none --fail-on-warning
	build/clients/node_modules/.bin/openapi-typescript openapi.yaml --output $(@D)/warledger.d.ts
	build/clients/bin/python -m compileall -q $(@D)
	cp openapi.yaml $@

# The generators stay out of the project's own environment.
build/clients/installed: tests/clients/requirements.txt tests/clients/package.json tests/clients/package-lock.json
	$(PYTHON) -m venv --clear build/clients
	build/clients/bin/python -m pip install --quiet --disable-pip-version-check --requirement tests/clients/requirements.txt
	cp tests/clients/package.json tests/clients/package-lock.json build/clients
	npm ci --prefix build/clients --ignore-scripts --no-audit --no-fund
	touch $@

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

# Kill the server a hundred times under load, and check that nothing is lost. ARGS="1000 --store sqlite" asks for more.
soak: install
	$(BIN)/python -m benchmarks.soak $(ARGS)

# Pin the newest versions that fit pyproject.toml. No one version of numpy has wheels for every Python that we run on.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet --editable '.[dev]'
	build/pins/bin/python -m pip freeze --exclude-editable --exclude numpy > constraints.txt
