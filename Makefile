PYTHON ?= python3
BIN := .venv/bin
PYTEST := pytest -n 2 --dist loadfile --no-loadscope-reorder

.PHONY: lab test test-fast test-oldest test-colab test-pyodide test-browsers test-windows mutate lint js messages docs examples words

lab: .venv/lab.installed .venv/pandas.installed
	$(BIN)/jupyter lab --allow-root $(ARGS) notebooks/play.ipynb

test: .venv/test.installed
	$(BIN)/$(PYTEST) $(ARGS)

test-fast: .venv/test.installed
	$(BIN)/$(PYTEST) -m "not browser and not slow" $(ARGS)

# Every test, on the lowest version of each dependency that pyproject.toml allows.
test-oldest: | $(BIN)/pip
	$(BIN)/pip install uv
	$(BIN)/uv venv --clear --seed --python $(BIN)/python .venv/oldest
	$(BIN)/uv pip install --python .venv/oldest --resolution lowest-direct --editable ".[lab,test]"
	.venv/oldest/bin/$(PYTEST) $(ARGS)

# The widgets' Python, on the versions that Colab pins.
test-colab: | $(BIN)/pip
	$(BIN)/pip install uv
	$(BIN)/uv venv --clear --python $(BIN)/python .venv/colab
	$(BIN)/uv pip install --python .venv/colab --editable . hypothesis pytest syrupy nbclient \
		ipython==7.34.0 ipywidgets==7.7.1 traitlets==5.7.1 ipykernel==6.17.1 anywidget==0.9.21
	.venv/colab/bin/pytest tests/widgets -m "not slow" $(ARGS)

# What the site computes, in its own Python, whose integers have 32 bits. Needs Node.
test-pyodide: .venv/test.installed js/node_modules
	$(BIN)/python -m scripts.pyodide_python pytest -m "not desktop" -p no:cacheprovider $(ARGS) \
		tests/rules tests/engine tests/advice tests/solver tests/support/test_time_limit.py \
		tests/teaching/test_trace.py tests/teaching/test_findings.py

# Needs Debian's firefox-esr, webkit2gtk-driver and xvfb, and geckodriver on PATH.
test-browsers: .venv/test.installed .venv/browsers.installed
	xvfb-run -a -s "-screen 0 1400x2600x24" $(BIN)/pytest tests/other_browsers/check_browsers.py $(ARGS)

# Windows' own Python. Needs Debian's wine and wine64, and micromamba on PATH.
test-windows: | $(BIN)/pip
	$(BIN)/pip install uv
	$(BIN)/python -m scripts.windows_python -m pytest -m "not browser and not slow" $(ARGS)

# Lists the faults, of a random 200, that no test catches.
mutate: .venv/test.installed .venv/mutate.installed
	$(BIN)/python -m scripts.mutate $(ARGS)

# The targets below are for working on the project, and need Node.
lint: .venv/test.installed .venv/lint.installed js/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd js && npm run --silent lint
	fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT \
		&& (cd js && OUTDIR="$$fresh" npm run --silent build) \
		&& diff -rq "$$fresh" wordle_widget/static \
		|| { echo "The committed bundles do not match js/. Run: make js"; exit 1; }

js: .venv/test.installed js/node_modules
	$(BIN)/python -m scripts.build_protocol
	cd js && npm run --silent build

messages: .venv/test.installed
	$(BIN)/python -m scripts.build_messages

docs: .venv/test.installed
	$(BIN)/python -m scripts.build_reference

examples:
	rm -f wordle_widget/examples/*.ipynb
	cp notebooks/*.ipynb wordle_widget/examples

words: .venv/test.installed js/node_modules
	$(BIN)/python -m scripts.build_words

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# One stamp for each extra in pyproject.toml.
.venv/%.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --no-compile --editable ".[$*]"
	touch $@

js/node_modules: js/package-lock.json
	cd js && npm ci --no-audit --no-fund
	touch $@
