import { render } from "preact";
import { App } from "./App.tsx";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/play.css";
import "./styles/panels.css";
import "./styles/board.css";
import "./styles/forms.css";

render(<App />, document.getElementById("app")!);
