// Registers the service worker, and tells the page when it can be installed or updated.
