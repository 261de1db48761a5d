# Each target installs what it needs into .tools and .venv.
PYTHON ?= python3
UV := .tools/bin/uv
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export UV_NATIVE_TLS := 1

.PHONY: repro test lint install lock bench

repro: install
	tonguetip retrain

test: install .tools/old-runtime/tried
	$(UV) venv --quiet --clear --python .venv .tools/app
	$(UV) pip install --quiet --python .tools/app --constraint requirements.lock ai-edge-litert
	$(UV) pip install --quiet --python .tools/app --no-deps --reinstall .
	pytest --numprocesses 2 --dist loadgroup

lint: install
	ruff check .
	ruff format --check .
	mypy
	lint-imports --no-cache --no-logo

bench: repro
	$(MAKE) --file benchmarks/Makefile

install: .venv/installed

lock: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --all-extras --group dev \
		--no-header --no-annotate pyproject.toml --output-file requirements.lock

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv==0.14.0

.venv/installed: pyproject.toml requirements.lock | $(UV)
	$(UV) venv --quiet --allow-existing --python '>=3.11,<3.13' .venv
	$(UV) pip install --quiet --python .venv --requirement requirements.lock
	$(UV) pip install --quiet --python .venv --no-deps --editable .
	touch $@

# The runtime of an old phone. It exists only for Linux and Python 3.11; elsewhere its test skips.
.tools/old-runtime/tried: | $(UV)
	$(UV) venv --quiet --clear --python 3.11 $(@D) \
		&& $(UV) pip install --quiet --python $(@D) tflite-runtime==2.14.0 'numpy<2' \
		|| rm -rf $(@D)
	mkdir -p $(@D) && touch $@
