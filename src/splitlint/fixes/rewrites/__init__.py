"""One module for each way to rewrite a leak. Each gives up unless it has proof that it changes nothing else."""
