worker: monstertable run
