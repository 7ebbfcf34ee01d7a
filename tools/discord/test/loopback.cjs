// Loaded into every process of the tests: ends it rather than let it connect to anything but 127.0.0.1.
const net = require("node:net");

const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...args) {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  const host = typeof first === "object" ? first.host : second;
  if (host !== "127.0.0.1") {
    console.error(`a test tried to connect to ${host}`);
    process.exit(1);
  }
  return connect.apply(this, args);
};
