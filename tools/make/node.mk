# The npm packages that checks and benchmarks compare against. Depend on `node-modules`, and keep
# the script under tools/, where Node finds them.

.PHONY: node-modules
node-modules: tools/node_modules/.package-lock.json

tools/node_modules/.package-lock.json: tools/package.json tools/package-lock.json
	cd tools && npm ci --loglevel=error --no-audit --no-fund
	touch $@
