import torch

torch.set_num_threads(1)  # its threads spin while they wait for one another, which is ruinous beside other tests
