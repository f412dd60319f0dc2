"""What benchmarks and end-to-end tests share: the product as a subprocess, its clients, and timing."""
